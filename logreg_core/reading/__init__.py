"""From bytes to a `Table` of text (`reader`), and from that to a `Dataset` (`dataset`)."""
