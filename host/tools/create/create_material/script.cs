using Lintel.ToolLibrary;

var wanted = name.Trim();
if (wanted.Length == 0 || !NamingUtils.IsValidName(wanted))
{
    throw new ToolException($"Revit does not allow the name \"{name}\".", "Leave out brackets, colons and the like.");
}
if (new FilteredElementCollector(document).OfClass(typeof(Material)).Any(other => FieldValue.Of(wanted).Matches(other.Name)))
{
    return Answer.Empty().AddNote($"There is a material \"{wanted}\" already, and it was left as it is.");
}

var made = source is Material original ? original.Duplicate(wanted) : document.GetElement(Material.Create(document, wanted)) as Material;
if (made is null) throw new ToolException("Revit could not copy that material.", "Create a new one instead.");
if (colour is not null) made.Color = Parse(colour.Trim().ToLowerInvariant());
if (transparency is { } percent) made.Transparency = percent;

// Otherwise a copy is shaded by its original's rendered look, whatever it is given.
if (colour is not null || transparency is not null) made.UseRenderAppearanceForShading = false;
return made;

static Color Parse(string text)
{
    const string named = "red 红 c83232|orange 橙 e68c28|yellow 黄 f0d232|green 绿 3c9650|blue 蓝 3264c8|purple 紫 8250b4|brown 棕 8c5a32"
        + "|black 黑 000000|grey gray 灰 808080|white 白 ffffff";
    var hex = named.Split('|').Select(one => one.Split(' ')).FirstOrDefault(one => one.Contains(text.TrimEnd('色')))?.Last()
        ?? text.TrimStart('#');
    return hex.Length == 6 && int.TryParse(hex, System.Globalization.NumberStyles.AllowHexSpecifier, null, out var rgb)
        ? new Color((byte)(rgb >> 16), (byte)(rgb >> 8), (byte)rgb)
        : throw new ToolException($"\"{text}\" is not a colour that this tool knows.", "Give one such as red or #AA644B.");
}
