"""A page's tables and links, as a browser's parser reads them."""

from html.parser import HTMLParser


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text, self._tables, self._in_cell = [], "", [], False
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))
        if tag == "table":
            self._tables.append([])
        elif tag == "tr":
            self._tables[-1].append([])
        elif tag in ("td", "th"):
            self._tables[-1][-1].append("")
            self._in_cell = True

    def handle_endtag(self, tag):
        self._in_cell &= tag not in ("td", "th")
        self.text += " " * (tag in ("dt", "dd"))

    def handle_data(self, data):
        self.text += data
        if self._in_cell:
            self._tables[-1][-1][-1] += data

    def tables(self, first_column):
        """Those whose first column has this name. Each is a dict of columns."""
        found = (table for table in self._tables if table[0][0] == first_column)
        return [{name: cells for name, *cells in zip(*table, strict=True)} for table in found]

    def attributes(self, tag, name):
        return [attributes[name] for each, attributes in self.tags if each == tag and name in attributes]
