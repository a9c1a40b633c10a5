- id: fpt-check
  name: fpt check
  description: Fail if a text or a long passage is too hard to read.
  entry: fpt check
  language: python
  files: '(?i)\.(md|markdown|mdx|rst)$'
  require_serial: true # Starting costs more than checking a page.
