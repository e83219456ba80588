"""An answer sheet: the results of a worksheet's problems, in each format."""
