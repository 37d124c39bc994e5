// Words for file formats.
export const EXCHANGE = `
cad = autocad|dwg|cad图|cad图纸|cad底图|cad文件
dwg = autocad|cad|dwg文件
dgn = microstation
skp = sketchup|草图大师|su模型
3dm = rhino|犀牛
axm = formit
sat = acis
stl = 3d print|3d打印|三维打印
fbx = 3ds max|3dmax
navisworks = nwc|nwd
ifc = openbim|industry foundation classes|ifc文件
gbxml = green building xml|绿色建筑xml
pdf = pdf文件
delimiter = csv|comma separated|tab separated|分隔符号|逗号分隔
exporter = 导出器
importer = 导入器
encoding = 字符编码
exchange = 数据交换
stream = 流|数据流
seed = 种子文件
`;
