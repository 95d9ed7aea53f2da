"""ANet-FSM, the crack network, and its hand-written lowering."""
