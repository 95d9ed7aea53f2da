"""The crack-large network, a U-Net on a pretrained encoder. It uses the general export."""
