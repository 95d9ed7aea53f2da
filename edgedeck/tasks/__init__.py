"""What is predicted: segmentation and classification. No task knows a network."""
