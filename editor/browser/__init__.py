"""What the browser gives the editor: a canvas, storage, files and the network."""
