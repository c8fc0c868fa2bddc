"""What LARA knows about the BigDFT program: probing it, its logs, its memory."""
