# yaml-language-server: $schema=../generated/schema.json#/definitions/reads
# What becomes of a read of a notebook, or of a file that is no text. docs/results.md explains the rules.

notebook_files: [.ipynb]
notebook_bytes: 48000
picture_types: [image/, video/, audio/, application/pdf]
stand_in: "[left out by pi-cline: "
print_notebook: >-
  sed -E 's,[A-Za-z0-9+/=]{200}[A-Za-z0-9+/=]*,[left out by pi-cline: picture],g' {path}

# These two must fit the cut_notices of pi.yaml, so that the file does not count as seen.
skipped_line: "[Showing lines {line}-{line}. Use offset={next} to continue.]"
not_shown: "[Not shown. {advice}]"

formats:
  - what: a zip archive
    signature: "PK\x03\x04"
    commands: ["unzip -l {path}", "python3 -m zipfile -l {path}"]
  - what: a Word document
    endings: [.docx, .docm, .dotx]
    commands:
      - pandoc -f docx -t plain {path}
      - unzip -p {path} word/document.xml | sed 's,</w:p>,\n,g; s,<[^>]*>,,g'
      - python3 -m zipfile -e {path} "$(mktemp -d | tee /dev/stderr)"
  - what: an Excel spreadsheet
    endings: [.xlsx, .xlsm]
    commands:
      - xlsx2csv -a {path}
      - in2csv {path}
      - unzip -p {path} xl/sharedStrings.xml 'xl/worksheets/*.xml'
      - python3 -m zipfile -e {path} "$(mktemp -d | tee /dev/stderr)"
  - what: a PowerPoint presentation
    endings: [.pptx]
    commands:
      - unzip -p {path} 'ppt/slides/*.xml' | sed 's,</a:p>,\n,g; s,<[^>]*>,,g'
      - python3 -m zipfile -e {path} "$(mktemp -d | tee /dev/stderr)"
  - what: an OpenDocument text, spreadsheet or presentation
    endings: [.odt, .ods, .odp]
    commands:
      - unzip -p {path} content.xml | sed 's,</text:p>,\n,g; s,<[^>]*>,,g'
      - python3 -m zipfile -e {path} "$(mktemp -d | tee /dev/stderr)"
  - what: an old Word document
    endings: [.doc]
    commands: ["antiword {path}", "catdoc {path}", "soffice --cat {path}"]
  - what: an old Excel spreadsheet
    endings: [.xls]
    commands: ["in2csv {path}", "xls2csv {path}"]
  - what: an e-book
    endings: [.epub]
    commands: ["pandoc -t plain {path}", "unzip -l {path}"]
  - what: a PDF document
    signature: "%PDF-"
    endings: [.pdf, .ai]
    commands: ["pdftotext -layout {path} -", "mutool draw -F txt {path}", "gs -q -sDEVICE=txtwrite -o - {path}"]
  - what: an SQLite database
    signature: SQLite format 3
    commands:
      - sqlite3 -readonly {path} .schema
      - python3 -c 'import sqlite3, sys; print(*sqlite3.connect(sys.argv[1]).iterdump(), sep="\n")' {path} | head -100
  - what: a tar archive
    endings: [.tar, .tgz, .tar.gz, .tar.bz2, .tar.xz, .tar.zst]
    commands: ["tar -tf {path}"]
  - {what: a file compressed with gzip, signature: "\x1f\uFFFD\b", commands: ["gzip -dc {path} | head -100"]}
  - {what: a file compressed with bzip2, signature: BZh, commands: ["bzip2 -dc {path} | head -100"]}
  - {what: a file compressed with xz, signature: "\uFFFD7zXZ", commands: ["xz -dc {path} | head -100"]}
  - {what: a file compressed with zstd, endings: [.zst], commands: ["zstd -dc {path} | head -100"]}
  - {what: an archive, endings: [.7z, .rar], commands: ["7z l {path}", "bsdtar -tf {path}"]}
  - what: a Parquet table
    signature: PAR1
    commands: ["python3 -c 'import pandas, sys; print(pandas.read_parquet(sys.argv[1]))' {path}"]
  - {what: a compiled program or library, signature: "\x7fELF", commands: ["readelf -hd {path}", "file {path}"]}
  - what: a sound or video file
    endings: [.mp3, .wav, .flac, .ogg, .m4a, .mp4, .mov, .mkv, .webm, .avi]
    commands: ["ffprobe -hide_banner {path}", "file {path}"]
  - what: a picture in a format that pi cannot show
    endings: [.tif, .tiff, .ico, .heic, .avif, .psd]
    commands: ["magick {path} /tmp/picture.png", "convert {path} /tmp/picture.png"]
