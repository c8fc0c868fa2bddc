"""The search index of the BigDFT docs."""
