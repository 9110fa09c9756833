/** Readers for Esri's formats: {@link AsciiGrid}, and {@link BinaryGrid} for GridFloat and BIL. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.terrain.format.esri;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
