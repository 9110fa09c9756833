package org.overlook.desktop.ui.joining;

import com.google.zxing.BarcodeFormat;
import com.google.zxing.WriterException;
import com.google.zxing.common.BitMatrix;
import com.google.zxing.qrcode.QRCodeWriter;
import javafx.scene.AccessibleRole;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import org.overlook.desktop.ui.kit.Messages;

/** A QR code that fills a square. It is black on white in either theme, as cameras expect. */
final class QrCodeView extends Region {
  private final Canvas canvas = new Canvas();
  private String text = "";
  private double drawnSide;

  QrCodeView() {
    getStyleClass().add("qr-code");
    getChildren().add(canvas);
    canvas.setManaged(false);
    setAccessibleRole(AccessibleRole.IMAGE_VIEW);
    setAccessibleText(Messages.of("door.qr"));
  }

  void show(String address) {
    if (!address.equals(text)) {
      text = address;
      drawnSide = 0;
      requestLayout();
    }
  }

  @Override
  protected void layoutChildren() {
    double side = Math.floor(Math.min(getWidth(), getHeight()));
    if (side != drawnSide && !text.isEmpty()) {
      drawnSide = side;
      draw((int) side);
    }
  }

  /** Each module is a whole number of pixels, so that none is blurred. */
  private void draw(int side) {
    BitMatrix modules = modules();
    int size = Math.max(1, side / modules.getWidth());
    int inset = (side - size * modules.getWidth()) / 2;
    canvas.setWidth(side);
    canvas.setHeight(side);
    GraphicsContext pen = canvas.getGraphicsContext2D();
    pen.setFill(Color.WHITE);
    pen.fillRect(0, 0, side, side);
    pen.setFill(Color.BLACK);
    for (int y = 0; y < modules.getHeight(); y++) {
      for (int x = 0; x < modules.getWidth(); x++) {
        if (modules.get(x, y)) {
          pen.fillRect(inset + x * size, inset + y * size, size, size);
        }
      }
    }
  }

  /** The code with its blank margin. The least error correction gives the largest modules. */
  private BitMatrix modules() {
    try {
      return new QRCodeWriter().encode(text, BarcodeFormat.QR_CODE, 0, 0);
    } catch (WriterException tooLong) {
      throw new IllegalArgumentException("No QR code can hold " + text, tooLong);
    }
  }
}
