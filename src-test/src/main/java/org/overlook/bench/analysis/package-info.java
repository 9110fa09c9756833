/** Times the shading and the field tools beside GDAL's. Start at {@link AnalysisBench}. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.bench.analysis;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
