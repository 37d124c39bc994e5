#nullable disable
using Autodesk.Revit.DB.Structure;

namespace Autodesk.Revit.Creation;

public partial class ItemFactoryBase : APIObject
{
    internal ItemFactoryBase(DB.Document document) => Owner = document;

    internal DB.Document Owner { get; }

    public FamilyInstance NewFamilyInstance(XYZ location, FamilySymbol symbol, Level level, StructuralType structuralType) =>
        Place(location, symbol, null, level);

    /// <summary>The instance takes its host's level.</summary>
    public FamilyInstance NewFamilyInstance(XYZ location, FamilySymbol symbol, Element host, StructuralType structuralType) =>
        Place(location, symbol, host, Refusal.NotNull(host) as Level ?? Owner.GetElement(host.LevelId) as Level);

    internal FamilyInstance Place(XYZ location, FamilySymbol symbol, Element host, Level level)
    {
        var model = Model.ToEdit(Owner);
        return (FamilyInstance)Creating.Instance(
            Refusal.NotNull(location),
            model.Require(symbol, nameof(symbol)),
            host is null or Level ? null : model.Require(host, nameof(host)),
            model.Require(level, nameof(level))).Wrap();
    }
}

public partial class Document : ItemFactoryBase
{
    internal Document(DB.Document document) : base(document) { }

    public FamilyInstance NewFamilyInstance(XYZ location, FamilySymbol symbol, Element host, Level level, StructuralType structuralType) =>
        Place(location, symbol, host, level);

    public FootPrintRoof NewFootPrintRoof(
        CurveArray footPrint, Level level, RoofType roofType, out ModelCurveArray footPrintToModelCurvesMapping)
    {
        var model = Model.ToEdit(Owner);
        footPrintToModelCurvesMapping = new();
        var (type, under) = (model.Require(roofType, nameof(roofType)), model.Require(level, nameof(level)));
        return (FootPrintRoof)Creating.Roof(CurveLoop.Create(Refusal.NotNull(footPrint).Curves), type, under).Wrap();
    }

    public FamilyInstance NewFamilyInstance(Curve curve, FamilySymbol symbol, Level level, StructuralType structuralType)
    {
        var model = Model.ToEdit(Owner);
        return (FamilyInstance)Creating.Beam(
            Refusal.NotNull(curve).Segment, model.Require(symbol, nameof(symbol)), model.Require(level, nameof(level))).Wrap();
    }
}
