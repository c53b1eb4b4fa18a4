"""The work as numbers: models, runs, sweeps and predictions. Nothing here draws."""
