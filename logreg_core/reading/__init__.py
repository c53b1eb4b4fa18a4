"""From a file to a `Table` of text (`reader`), and through stored `decisions` to a `Dataset`."""
