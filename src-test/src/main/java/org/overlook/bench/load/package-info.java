/** Times reading elevation files, beside GDAL. Start at {@link LoadBench}. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.bench.load;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
