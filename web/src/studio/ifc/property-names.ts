// What exporters call the values that Revit has built in. Each list begins with Revit's English name, goes on with
// its Chinese, German, French, Spanish and Dutch ones, and ends with IFC's own, best first.

const names = (list: string): string[] => list.split('|');

export const NAMES = {
  mark: names('Mark|标记|標記|Kennzeichen|Identifiant|Marca|Merk'),
  comments: names('Comments|注释|備註|Kommentare|Commentaires|Comentarios|Opmerkingen'),
  typeMark: names('Type Mark|类型标记|類型標記|Typenmarkierung|Typenkennzeichen|Marque de type|Marca de tipo'),
  typeComments: names('Type Comments|类型注释|類型備註|Typenkommentare|Commentaires du type|Comentarios de tipo'),
  description: names('Description|说明|描述|Beschreibung|Descripción|Omschrijving'),
  manufacturer: names('Manufacturer|制造商|製造商|Hersteller|Fabricant|Fabricante|Fabrikant'),
  model: names('Model|型号|模型|Modell|Modèle|Modelo|ModelLabel'),
  fireRating: names(
    "Fire Rating|防火等级|防火等級|Feuerwiderstandsklasse|Brandschutzklasse|Brandschutzbewertung|Protection contre l'incendie|Clasificación para incendios|FireRating",
  ),
  use: names('Function|功能|Funktion|Fonction|Función'),
  structural: names('Structural|结构|結構|Tragwerk|Structure|Estructura|LoadBearing'),
  length: names('Length|长度|長度|Länge|Longueur|Longitud|Lengte|NominalLength|NetLength|GrossLength|Span'),
  area: names('Area|面积|面積|Fläche|Surface|Área|Oppervlakte'),
  volume: names('Volume|体积|體積|Volumen|NetVolume|GrossVolume'),
  perimeter: names('Perimeter|周长|周長|Umfang|Périmètre|Perímetro|Omtrek|NetPerimeter|GrossPerimeter'),
  width: names('Width|宽度|寬度|Breite|Largeur|Anchura|Breedte|NominalWidth'),
  height: names('Height|高度|Höhe|Hauteur|Altura|Hoogte|NominalHeight'),
  diameter: names('Diameter|直径|直徑|Durchmesser|Diamètre|Diámetro|NominalDiameter'),
  thickness: names(
    'Thickness|Default Thickness|厚度|默认的厚度|默认厚度|預設厚度|Dicke|Stärke|Standardstärke|Standarddicke|Epaisseur|Épaisseur|Grosor|Dikte',
  ),
  wallHeight: names(
    'Unconnected Height|无连接高度|不連續高度|Nicht verknüpfte Höhe|Hauteur non contrainte|Altura desconectada',
  ),
  roomHeight: names(
    'Unbounded Height|房间标示高度|未設邊界的高度|Lichte Höhe|Unbegrenzte Höhe|Hauteur non liée|Altura sin límites',
  ),
  sill: names("Sill Height|底高度|窗台高度|Brüstungshöhe|Hauteur de l'appui|Altura de antepecho|SillHeight"),
  baseOffset: names('Base Offset|底部偏移|基準偏移|Versatz unten|Basisversatz|Décalage inférieur|Desfase de base'),
  topOffset: names('Top Offset|顶部偏移|頂部偏移|Versatz oben|Décalage supérieur|Desfase superior'),
  floorOffset: names('Height Offset From Level|自标高的高度偏移|Höhenversatz von Ebene|Décalage par rapport au niveau'),
  roomName: names('Name|名称|名稱|Nom|Nombre|Naam'),
  roomNumber: names('Number|编号|編號|Nummer|Numéro|Número'),
  department: names('Department|部门|部門|Abteilung|Service|Departamento|Afdeling'),
  occupancy: names('Occupancy|占用|佔用|Belegung|Occupation|Ocupación|OccupancyType'),
  floorFinish: names('Floor Finish|楼板面层|樓板塗層|Bodenoberfläche|Finition du sol|Acabado del suelo|FloorCovering'),
  wallFinish: names('Wall Finish|墙面面层|牆面塗層|Wandoberfläche|Finition du mur|Acabado de muro|WallCovering'),
  ceilingFinish: names(
    'Ceiling Finish|天花板面层|天花板塗層|Deckenoberfläche|Finition du plafond|Acabado del techo|CeilingCovering',
  ),
  systemClass: names('System Classification|系统分类|系統分類|Systemklassifizierung|Classification du système'),
  systemName: names('System Name|系统名称|系統名稱|Systemname|Nom du système|Nombre de sistema'),
  level: names(
    'Level|Base Level|Base Constraint|标高|底部标高|底部约束|底部限制条件|樓層|基準樓層|底部約束|Ebene|Basisebene|Abhängigkeit unten|Niveau',
  ),
  elevation: names('Elevation|立面|高程|Ansicht'),
  topLevel: names(
    'Top Constraint|Top Level|顶部约束|顶部标高|顶部限制条件|頂部約束|頂部樓層|Abhängigkeit oben|Obere Ebene|Oberste Ebene|Contrainte supérieure|Niveau supérieur',
  ),
};

/** These repeat what the element itself says, and would go on saying it after a change. */
export const RESTATED = new Set([
  ...NAMES.level,
  ...NAMES.topLevel,
  ...NAMES.topOffset,
  ...names('Category|Family|Type|Family and Type|Family Name|Type Name|Type Id|Reference|Host|Host Id'),
  ...names('Reference Level|Head Height|Elevation from Level|Offset from Host|Type IfcGUID'),
  ...names('类别|族|类型|族与类型|族名称|类型名称|类型 ID|主体|主体 ID|参照标高|顶高度'),
  ...names('标高中的高程|相对主体的偏移|主体中的偏移|类型 IfcGUID'),
  ...names('品類|族群|類型|族群與類型|族群名稱|類型名稱|類型 ID|主體|主體 ID|參考樓層|窗頂高度'),
  ...names('Kategorie|Familie|Typ|Familie und Typ|Familienname|Typname|Typ-ID|Referenzebene'),
  ...names('Basisbauteil|Basisbauteil-ID|Sturzhöhe|Höhe von Ebene|Versatz von Basisbauteil|Typ IfcGUID'),
]);

/** Revit's `WallFunction`, in the order of its numbers. */
export const FUNCTIONS = [
  names('Interior|内部|內部|Innen|Intérieur'),
  names('Exterior|外部|Außen|Aussen|Extérieur'),
  names('Foundation|基础墙|基礎|Fundament|Fondation|Cimentación'),
  names('Retaining|挡土墙|擋土牆|Stützwand'),
  names('Soffit|檐底板|Untersicht'),
  names('Core-shaft|Coreshaft|核心竖井|Kernschacht'),
];
