<PAMDataset>
  <PAMRasterBand band="1">
    <NoDataValue>0</NoDataValue>
  </PAMRasterBand>
</PAMDataset>
