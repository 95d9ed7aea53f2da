"""Classification: one class for each place on a deck, from radar, infrared or both."""
