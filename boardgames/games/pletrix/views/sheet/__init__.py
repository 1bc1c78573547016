"""The one painter of Pletrix sheets, for the table, the miniatures, the printer and the PDF."""
