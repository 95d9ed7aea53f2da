"""What is particular to each task, behind two protocols."""
