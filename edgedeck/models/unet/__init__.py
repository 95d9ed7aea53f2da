"""crack-large: a U-Net on a pretrained encoder, which the general export serves."""
