# Our World in Data's file holds several authors' series. We use its own.
holds: population
columns:
  year: Year
  population: World Population over 12000 years (various sources (2016))
only: {Entity: Our World In Data}
published:
  name: world-population.csv
  url: https://raw.githubusercontent.com/owid/owid-datasets/591a12c42e7a96007fc34059b6da71dee450c4b7/datasets/World%20Population%20over%2012000%20years%20-%20various%20sources%20%282019%29/World%20Population%20over%2012000%20years%20-%20various%20sources%20%282019%29.csv
  sha256: b380c0948691a5ba6eb3dffd8f774c8151f3318a4992ea7e324d59ce7fc2e0a2
  credit: >-
    Our World in Data, world population over 12,000 years. CC BY
