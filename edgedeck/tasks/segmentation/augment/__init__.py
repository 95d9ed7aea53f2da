"""What the crack network trains on: crops of real photos, and all that is drawn over them."""
