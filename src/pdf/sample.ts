// A stand-in for a scanned paper in Mode Latihan. It is built by hand, since loading a PDF library would slow the first start.

/** One A4 page. */
export function samplePdf(named: string): File {
  // A PDF's plain string holds only ASCII, and ends at a bracket.
  const title = named.replace(/[^\w ]/g, '');
  const text = `BT /F1 20 Tf 72 750 Td (${title}) Tj /F1 12 Tf 0 -28 Td (Berkas fiktif untuk latihan.) Tj ET`;
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    '<< /Type /Pages /Kids [3 0 R] /Count 1 >>',
    '<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Contents 4 0 R /Resources << /Font << /F1 5 0 R >> >> >>',
    `<< /Length ${text.length} >>\nstream\n${text}\nendstream`,
    '<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>',
  ];
  let body = '%PDF-1.4\n';
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [index, object] of objects.entries()) {
    table += `${String(body.length).padStart(10, '0')} 00000 n \n`;
    body += `${index + 1} 0 obj\n${object}\nendobj\n`;
  }
  const trailer = `trailer\n<< /Size ${objects.length + 1} /Root 1 0 R >>\nstartxref\n${body.length}\n%%EOF\n`;
  return new File([body, table, trailer], `${title}.pdf`);
}
