package org.overlook.vrml;

import java.io.IOException;

/** Why a model cannot be used, in words for the person who chose it. */
public final class VrmlException extends IOException {
  private static final long serialVersionUID = 1;

  VrmlException(String message) {
    super(message);
  }
}
