# Written by a large language model, from the prompts alone. Recorded, not run.
