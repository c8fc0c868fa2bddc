from lara_tui.domain.event import Watch
from lara_tui.domain.result import Result


def test_questions_about_history_become_typed_queries(service):
    requests = ["energy of H2O with PBE", "energy of water with LDA", "atomization energy of H2"]
    pbe, lda, hydrogen = (service.studies.plan(request, Watch()) for request in requests)
    service.context.history.save(
        pbe.replace(status="done", results=(Result(name="energy", value=-17.25, unit="Ha"),)),
        lda.replace(status="done", results=(Result(name="energy", value=-17.0, unit="Ha"),)),
        hydrogen.replace(status="failed"),
    )

    def found(question):
        return [summary.id for summary in service.records.search(question)]

    assert found("my PBE runs on water") == [pbe.id]
    assert found("water today") == [lda.id, pbe.id]
    assert found("which failed?") == found("atomization") == [hydrogen.id]
    assert found("benzene") == found("'; DROP TABLE studies") == []

    asked = service.studies.plan("which of my runs failed?", Watch())
    assert hydrogen.id in asked.message and pbe.id not in asked.message
    compared = service.studies.plan(f"compare {pbe.id} and {lda.id}", Watch()).message
    assert "method differs" in compared and "0.250000 Ha" in compared
