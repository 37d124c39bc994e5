using Autodesk.Revit.DB;
using Lintel.Scripting;

namespace Lintel.ToolLibrary;

/// <summary>The layers of wall, floor, roof and ceiling types.</summary>
public static class Buildups
{
    /// <summary>A row for each layer, which stands for the elements of its type.</summary>
    public static Answer Table(IReadOnlyList<HostObjAttributes> types, ScriptContext context)
    {
        var answer = Answer.List(Field.Type, "Layer", new Column("kind", "Use"), "Material", "Thickness", "In the core");
        foreach (var type in types)
        {
            if (type.GetCompoundStructure() is not { } structure)
            {
                context.Note($"{Wording.Label(type)} has no layers.");
                continue;
            }

            var instances = new FilteredElementCollector(type.Document).OfCategoryId(type.Category.Id).WhereElementIsNotElementType()
                .Where(element => element.GetTypeId() == type.Id).ToList();
            foreach (var (layer, index) in structure.GetLayers().Select((layer, index) => (layer, index)))
            {
                var material = type.Document.GetElement(layer.MaterialId)?.Name;
                answer.AddRow(
                    [type.Name, index + 1, UseOf(layer.Function), material, FieldValue.Length(layer.Width), structure.IsCoreLayer(index)],
                    instances);
            }

            if (types.Count == 1) answer.WithFigure(FieldValue.Length(structure.GetWidth()));
            if (!structure.IsVerticallyHomogeneous()) context.Note($"The layers of {Wording.Label(type)} change with height.");
        }

        return answer.AddNote("Layers are numbered from the outside of a wall, and from the top of a floor, roof or ceiling.");
    }

    /// <summary>SetLayers forgets all but the layers, so the rest is set again. A structural layer next to the core joins it.</summary>
    public static void Insert(CompoundStructure structure, int index, CompoundStructureLayer layer)
    {
        var layers = structure.GetLayers().ToList();
        var outer = structure.GetNumberOfShellLayers(ShellLayerType.Exterior);
        var inner = structure.GetNumberOfShellLayers(ShellLayerType.Interior);
        var reach = layer.Function == MaterialFunctionAssignment.Structure ? 0 : 1;
        if (index < outer + reach) outer++;
        else if (index > layers.Count - inner - reach) inner++;
        var (structural, variable) = (structure.StructuralMaterialIndex, structure.VariableLayerIndex);
        layers.Insert(index, layer);
        structure.SetLayers(layers);
        structure.SetNumberOfShellLayers(ShellLayerType.Exterior, outer);
        structure.SetNumberOfShellLayers(ShellLayerType.Interior, inner);
        if (structural >= 0) structure.StructuralMaterialIndex = structural < index ? structural : structural + 1;
        if (variable >= 0) structure.VariableLayerIndex = variable < index ? variable : variable + 1;
    }

    private static string UseOf(MaterialFunctionAssignment function) => function switch
    {
        MaterialFunctionAssignment.Structure => "Structure",
        MaterialFunctionAssignment.Substrate => "Substrate",
        MaterialFunctionAssignment.Insulation => "Thermal or air layer",
        MaterialFunctionAssignment.Finish1 => "Finish 1",
        MaterialFunctionAssignment.Finish2 => "Finish 2",
        MaterialFunctionAssignment.Membrane => "Membrane",
        MaterialFunctionAssignment.StructuralDeck => "Structural deck",
        _ => "",
    };
}
