"""The attention fusion network for radar and infrared, and its hand-written lowering."""
