using Autodesk.Revit.DB;
using Lintel.Scripting;

namespace Lintel.ToolLibrary;

/// <summary>How the tools' notes and refusals name things.</summary>
public static class Wording
{
    public static string Count(int count, string noun) => count == 1 ? $"1 {noun}" : $"{count} {noun}s";

    public static string Label(Element element) => ParameterWriter.Label(element);

    public static string Length(double feet) => FieldValue.Length(feet).WithNumber(Millimetres(feet)).ToString();

    public static string Point(XYZ point) => FormattableString.Invariant($"({Millimetres(point.X)}, {Millimetres(point.Y)}) mm");

    private static double Millimetres(double feet) => Math.Round(FieldValue.Length(feet).Number, 1) + 0.0;
}
