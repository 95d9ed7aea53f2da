"""The built-in device profiles, installed as `edgedeck.profiles`."""
