"""Writes small PDFs without a library, so that a test decides every line and its size."""


def write_pdf(path, pages, trailer=""):
    """`pages` holds each page's lines. A line that starts with # is set large."""
    objects = ["<</Type/Catalog/Pages 2 0 R>>", "", "<</Type/Font/Subtype/Type1/BaseFont"]
    objects[2] += "/Helvetica/Encoding/WinAnsiEncoding>>"
    for lines in pages:
        drawn = "".join(
            f"BT /F {18 if line[0] == '#' else 10} Tf 40 {760 - 20 * row} Td "
            f"({line.lstrip('# ')}) Tj ET\n"
            for row, line in enumerate(lines)
        )
        objects.append(f"<</Length {len(drawn)}>>stream\n{drawn}endstream")
        objects.append(
            "<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]"
            f"/Resources<</Font<</F 3 0 R>>>>/Contents {len(objects)} 0 R>>"
        )
    kids = " ".join(f"{5 + 2 * page} 0 R" for page in range(len(pages)))
    objects[1] = f"<</Type/Pages/Count {len(pages)}/Kids[{kids}]>>"
    body = "".join(f"{n} 0 obj\n{text}\nendobj\n" for n, text in enumerate(objects, 1))
    path.write_bytes(f"%PDF-1.4\n{body}trailer<</Root 1 0 R{trailer}>>\n%%EOF".encode("cp1252"))
