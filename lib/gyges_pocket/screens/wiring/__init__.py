"""For the maker: trying the parts, learning the buttons, and putting the picture right."""
