"""This package simulates photos, radar and infrared for trying the tools. No data is real."""
