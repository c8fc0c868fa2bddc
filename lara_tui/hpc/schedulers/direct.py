"""No scheduler: the script runs at once, in a session of its own.

A job's id is `PID@HOST`. Every process of the job inherits it as LARA_JOB, which is how they are
found: a pid alone may since have gone to a stranger, and MPI ranks leave their process group.
"""

from lara_tui.hpc.schedulers.base import Scheduler, Status, row_of

_SUBMIT = """start() { setsid -f bash -c '
    export LARA_JOB=$$@$HOSTNAME
    exec bash -c "$0" lara-job "$1"
' '
    echo "$LARA_JOB"
    exec >job.out 2>&1
    timeout --kill-after=10 "$LARA_WALLTIME" bash "$1"
    echo $? >.exit-code
' "$1" </dev/null | head -n 1; }; start"""

_END_PROCESSES = """
members() { grep -lszxF "LARA_JOB=$job" /proc/[0-9]*/environ | cut -d/ -f3; }
for signal in TERM 0 0 0 0 KILL KILL; do
    pids=$(members)
    [ -n "$pids" ] || break
    kill -$signal $pids 2>/dev/null
    sleep 0.2
done
"""

_STATUS = f"""job={{job}}
if [ "${{job#*@}}" != "$HOSTNAME" ]; then
    echo "It was started on ${{job#*@}}, and cannot be seen from $HOSTNAME."
    [ -s .exit-code ] || exit 1
elif grep -qszxF "LARA_JOB=$job" "/proc/${{job%@*}}/environ"; then
    echo "$job running"; exit
else
    {_END_PROCESSES}
fi
[ ! -s .exit-code ] || echo "$job exit $(cat .exit-code)"
"""

_CANCEL = f"""job={{job}}
[ "${{job#*@}}" = "$HOSTNAME" ] || {{ echo "The job runs on ${{job#*@}}."; exit 1; }}
{_END_PROCESSES}
true"""

_TIMED_OUT = "124"


def _read_status(output: str, job: str) -> Status | None:
    match row_of(output, job):
        case ["running"]:
            return Status(state="running")
        case ["exit", code] if code == _TIMED_OUT:
            return Status(state="ended", reason="walltime", words="stopped at the stated limit")
        case ["exit", code]:
            return Status(state="ended", reason="other", words=f"exit code {code}")
    return None


DIRECT = Scheduler(
    submit=_SUBMIT,
    status=_STATUS,
    cancel=_CANCEL,
    submitted=r"^(\d+@[\w.-]+)$",
    read_status=_read_status,
)
