"""Export, the gate and bench on whatever is named: a run, a bundle or a model's own file."""
