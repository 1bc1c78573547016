"""The page on which people are renamed, merged and given their colours."""
