"""From a run to an INT8 bundle that has been through the gate, with no torch."""
