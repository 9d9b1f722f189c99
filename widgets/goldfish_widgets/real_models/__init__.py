"""Labs on real models: recorded by default, and live when a back end is set."""
