"""The default loss model: floors, sums, drifting biases and memory. `density` is its equations."""
