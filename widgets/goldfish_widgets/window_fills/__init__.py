"""Chapter 4: dropping messages when the window is full."""
