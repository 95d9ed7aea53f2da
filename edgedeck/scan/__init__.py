"""Photos and surveys in; maps, quantities and a report out."""
