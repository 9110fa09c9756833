<PAMDataset>
  <PAMRasterBand band="1">
    <Scale>0.2</Scale>
  </PAMRasterBand>
</PAMDataset>
