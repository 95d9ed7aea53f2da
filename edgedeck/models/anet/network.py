"""ANet-FSM, from "Deep Learning-Based Feature Silencing for Accurate Concrete Crack Detection"."""

from edgedeck.models.anet.architecture import SPEC, Architecture
from edgedeck.models.anet.layers import ANetLayers
from edgedeck.models.anet.pruning import ANetPruner
from edgedeck.models.network import Schedule


class ANet(ANetLayers):
    spec = SPEC
    # Only the coarse stages have dropout. They decide whether a line is a crack, while the fine
    # stages only locate it.
    architecture: Architecture = Architecture(last=2, dropout=(0, 0, 0.2, 0.2, 0.2, 0))
    schedule = Schedule(batch=4, bfloat16=True)
    pruner = ANetPruner()


NETWORK = ANet
