format: 1
title: { en: Project coordinates, zh: 项目坐标 }
description:
  en: Where the base point, the survey point and each link stand, in internal and shared coordinates, and the angle to true north.
  zh: 项目基点、测量点和各链接的内部坐标与共享坐标，以及正北角度。
effect: read
asks:
  - base point|survey point|true north|shared coordinate|project coordinate|coordinate system|internal origin|
    link offset|基点|测量点|正北|共享坐标|项目坐标|坐标系|project north|coordinates of the origin|origin|easting|
    northing|georeference|georeferenced|geolocation|site coordinate|项目北|原点|定位点|大地坐标|测绘坐标|坐标原点
  - link|链接 + coordinate|positioned|position|placed|offset|aligned|坐标|位置|定位|偏移
idle: where|project|model|angle|position|location|coordinate|and|to|项目|在哪|在哪里|角度|位置|坐标|和|<check>|link|
  rotation|rotated|rotate|far|off|from|between|difference|set to|set|place|sitting|value|elevation|our|internal|shared|
  偏角|夹角|差|多少度|度|旋转|偏转|偏|之间|高程|是多少|链接|对不对
examples: [where is the project base point, show the shared coordinates, what is the angle to true north, 项目基点在哪里, 查看测量点和正北角度]
