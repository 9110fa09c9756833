package org.overlook.lesson.worksheet;

import java.util.List;

/**
 * A PDF.
 *
 * @param warnings a sentence on each thing that could not be printed
 */
@SuppressWarnings("ArrayRecordComponent") // It is written out, and never compared.
public record PdfDocument(byte[] pdf, List<String> warnings) {}
