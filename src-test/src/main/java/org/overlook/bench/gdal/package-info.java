/** {@link GdalProcess} runs GDAL in Python, as the baseline of the load and analysis benchmarks. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.bench.gdal;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
