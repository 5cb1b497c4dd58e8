package org.tutti.platform;

import java.util.Map;
import org.eclipse.microprofile.openapi.OASFactory;
import org.eclipse.microprofile.openapi.OASFilter;
import org.eclipse.microprofile.openapi.models.OpenAPI;
import org.eclipse.microprofile.openapi.models.PathItem;
import org.eclipse.microprofile.openapi.models.media.Schema;
import org.eclipse.microprofile.openapi.models.parameters.Parameter;
import org.eclipse.microprofile.openapi.models.security.SecurityScheme;
import org.jspecify.annotations.Nullable;
import org.tutti.input.Spelling;

/** Adds to the OpenAPI document what the resources' signatures do not show, because filters take care of it. */
public class ApiDescription implements OASFilter {

    private static final String CAMPAIGN = "campaign";

    @Override
    public void filterOpenAPI(OpenAPI api) {
        api.getComponents()
                .setSecuritySchemes(Map.of(
                        "token",
                        OASFactory.createSecurityScheme()
                                .type(SecurityScheme.Type.HTTP)
                                .scheme("bearer")));
        api.addSecurityRequirement(OASFactory.createSecurityRequirement().addScheme("token"));
        api.getPaths().getPathItems().forEach((path, item) -> {
            if (path.contains("{" + CAMPAIGN + "}")) {
                nameCampaign(item);
            }
        });
    }

    /** Every enum is written in lower case. */
    @Override
    public Schema filterSchema(Schema schema) {
        if (schema.getEnumeration() != null) {
            schema.setEnumeration(schema.getEnumeration().stream()
                    .<Object>map(constant -> Spelling.fold(constant.toString()))
                    .toList());
        }
        return schema;
    }

    /** What the scanner finds of the campaign's name would repeat the path's parameter. */
    @Override
    public @Nullable Parameter filterParameter(Parameter parameter) {
        return CAMPAIGN.equals(parameter.getName()) ? null : parameter;
    }

    private static void nameCampaign(PathItem item) {
        item.addParameter(OASFactory.createParameter()
                .name(CAMPAIGN)
                .in(Parameter.In.PATH)
                .required(true)
                .description("The campaign's name")
                .schema(OASFactory.createSchema().addType(Schema.SchemaType.STRING)));
    }
}
