using Autodesk.Revit.DB;

namespace Lintel.Host.Model;

internal static class LengthUnits
{
    /// <summary>The unit that a bare number takes in the project. In "feet and fractional inches" that is feet.</summary>
    public static string Of(Document document)
    {
        var unit = document.GetUnits().GetFormatOptions(SpecTypeId.Length).GetUnitTypeId();
        return Math.Round(UnitUtils.ConvertToInternalUnits(1, unit) * 304.8, 1) switch
        {
            10 => "cm",
            100 => "dm",
            25.4 => "in",
            304.8 => "ft",
            >= 1000 => "m",
            _ => "mm",
        };
    }
}
