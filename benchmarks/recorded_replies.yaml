# Written by a large language model, from the prompts alone. Recorded, not run.
- turns:
  - 'Request: Morning! I''m putting together a problem set on the Haber process and the students never believe that heating it hurts the yield. Could you get me the free energy change for N2 + 3 H2 -> 2 NH3 at 300 K and at 700 K? In kJ/mol please, that''s what their textbook uses.'
  reply: report(reaction_gibbs_energy(["N2", "H2"], ["NH3"], temperature=[300, 700]), unit="kJ/mol")
- turns:
  - 'Request: So referee 2 is back, and this time he doubts our assignment of the band at 1746 in the matrix data. I''d like to shut this down quickly. Would you simulate the infrared spectrum of formaldehyde with B3LYP? No rush, the response is due in 3 weeks.'
  reply: |-
    method(functional="B3LYP")
    report(ir_spectrum(molecule("formaldehyde")))
- turns:
  - |-
    Request: So referee 2 is back, and this time he doubts our assignment of the band at 1746 in the matrix data. I'd like to shut this down quickly. Would you simulate the infrared spectrum of formaldehyde with B3LYP? No rush, the response is due in 3 weeks.
    Request: crmult 3
  reply: |-
    method(functional="B3LYP", crmult=3)
    report(ir_spectrum(molecule("formaldehyde")))
- turns:
  - 'Request: Hi, sorry to bother you, I''m the new student in the kinetics lab. My supervisor said I need the zero-point energy of fully deuterated methane for an isotope effect estimate. I already have the number for the normal one so no need to redo that. Thanks so much!'
  reply: report(zero_point_energy(set_isotope(molecule("methane"), "D", every=True)))
- turns:
  - 'Request: We finally got the photoelectron spectrometer working again after the flood. The first band of ammonia is really broad, as you''d expect, and I would like both the vertical and the adiabatic ionization energy to mark on the plot, in eV.'
  reply: |-
    report(ionisation_energy(molecule("ammonia")), unit="eV")
    report(ionisation_energy(molecule("ammonia"), relax=True), unit="eV")
- turns:
  - 'Request: Dear colleague, I have been reading about the old methylene controversy, in which theory famously corrected experiment. I wonder how a modern functional fares. Would you be so kind as to compute the singlet-triplet splitting of CH2 with PBE0, each state at its own optimised geometry, in kcal/mol? With best regards.'
  reply: |-
    method(functional="PBE0")
    report(spin_gap(molecule("CH2"), multiplicities=(1, 3), relax=True), unit="kcal/mol")
- turns:
  - 'Request: The formulation people keep asking me about this and I keep dodging. They''ve moved off toluene, and now everything is done in ethanol. Can you work out the solvation energy of acetone in ethanol? Implicit is fine, they only want a ballpark.'
  reply: |-
    method(solvent="ethanol")
    report(solvation_energy(molecule("acetone")))
- turns:
  - 'Request: I''m giving a talk on Friday and slide 12 is a wall of text. What would really help is a picture of the LUMO of pyridine. Just send me the cube file and I''ll render it myself in VMD, I''m fussy about colours.'
  reply: report(orbital_cube(molecule("pyridine"), orbital="LUMO"))
- turns:
  - 'Request: We''re fitting a little force field for amides, and the charges we inherited from a former postdoc don''t even sum to zero (don''t ask). Could you optimise formamide first and then give me the Mulliken charge on every atom? I''ll take it from there.'
  reply: report(atomic_charges(relax(molecule("formamide"))))
- turns:
  - 'Request: Our microwave spectrum of 1-propanol has far more lines than one structure can explain, so there must be several forms in the cell. Could you take the 4 lowest conformers, rank them, and tell me their populations at 250 K? That''s about where we hold the cell.'
  reply: report(conformer_ranking(molecule("1-propanol"), count=4, temperature=250))
- turns:
  - 'Request: For tomorrow''s lecture I want a real potential curve rather than the Morse cartoon I''ve drawn for 20 years. Take hydrogen fluoride, set the bond to 0.8, 0.9, 1.0, 1.1 and 1.2 angstrom, and give me the energy at each. I''ll do the plotting.'
  reply: report(energy(set_distance(molecule("hydrogen fluoride"), [0.8, 0.9, 1.0, 1.1, 1.2])))
- turns:
  - 'Request: Had an argument over lunch with the astrochemists, who claim HNC survives in cold clouds purely because it can''t get over the hill. I bet them a coffee. Can you find the transition state going from HCN to HNC and tell me the barrier? Use 7 images if you do a band.'
  reply: report(neb(molecule("HCN"), molecule("HNC"), images=7))
- turns:
  - 'Request: hey, so for the open day we thought it''d be fun to have a movie of a molecule jiggling around, kids love that stuff. could you run dynamics on a single methanol at 500 K for 200 fs? doesn''t have to be publication quality lol'
  reply: report(molecular_dynamics(molecule("methanol"), temperature=500, duration=200))
- turns:
  - 'Request: We''re choosing a monomer for the next electropolymerisation run and I''ve only got budget to order one. The shortlist is furan, thiophene and pyrrole. Please work out the HOMO energy of each and tell me which one is highest, since that should oxidise most easily.'
  reply: |-
    levels = homo(molecule(["furan", "thiophene", "pyrrole"]))
    report(levels)
    report(highest(levels))
- turns:
  - 'Request: Our reactor model has a hole in its thermo database, and the vendor wants 900 euros for the update. All I need is the constant-pressure heat capacity of dimethyl ether gas at 400, 600 and 800 K. Can you do that? Two nodes for an hour should be plenty.'
  reply: report(heat_capacity(molecule("dimethyl ether"), temperature=[400, 600, 800]))
- turns:
  - 'Request: I left a file called "my dimer.xyz" in the shared folder, it''s two waters that I pulled out of an old simulation. Please don''t optimise it, the whole point is that exact geometry. What I''m after is the binding energy between the two, with the D3 correction switched on.'
  reply: |-
    method(dispersion="d3")
    report(binding_energy(structure("my dimer.xyz")))
- turns:
  - |-
    Request: I left a file called "my dimer.xyz" in the shared folder, it's two waters that I pulled out of an old simulation. Please don't optimise it, the whole point is that exact geometry. What I'm after is the binding energy between the two, with the D3 correction switched on.
    Request: hgrid 0.3
  reply: |-
    method(dispersion="d3", hgrid=0.3)
    report(binding_energy(structure("my dimer.xyz")))
- turns:
  - 'Request: In the PTR mass spec we see acetonitrile beautifully but ethylene hardly at all, and I suspect it''s simply thermodynamics. To convince my boss, could you calculate the proton affinities of acetonitrile and of water, in kJ/mol? Ethylene I can look up.'
  reply: report(proton_affinity(molecule(["acetonitrile", "water"])), unit="kJ/mol")
- turns:
  - 'Request: How much heat comes out when a mole of ethane burns completely to CO2 and steam?'
  reply: report(reaction_enthalpy(["ethane", "O2"], ["CO2", "water"], coefficients=(1, 3.5, 2, 3)))
- turns:
  - 'Request: Would the OH radical hang on to an extra electron, and by how many eV?'
  reply: report(electron_affinity(molecule("OH")), unit="eV")
- turns:
  - 'Request: What does it cost to turn phosphine inside out like an umbrella?'
  reply: report(inversion_barrier(molecule("phosphine")))
- turns:
  - 'Request: How hard is it to twist one methyl of ethane past the other?'
  reply: report(rotation_barrier(molecule("ethane")))
- turns:
  - 'Request: I''d like to know how easily the electron cloud of CS2 gets distorted by a static electric field.'
  reply: report(polarizability(molecule("CS2")))
- turns:
  - 'Request: Show me where the unpaired electron lives in the allyl radical, as something I can load in a 3D viewer.'
  reply: report(density_cube(molecule("allyl radical"), spin_density=True))
- turns:
  - 'Request: How much happier is a molecule of urea in water than in vacuum, energetically speaking?'
  reply: |-
    method(solvent="water")
    report(solvation_energy(molecule("urea")))
- turns:
  - 'Request: At what wavenumbers does heavy water wiggle?'
  reply: report(frequencies(set_isotope(molecule("water"), "D", every=True)))
- turns:
  - 'Request: With no solvent around, which gives up its proton more readily, formic acid or acetic acid?'
  reply: report(ranked(gas_phase_acidity(molecule(["formic acid", "acetic acid"]))))
- turns:
  - 'Request: Energy needed to snap hydrogen peroxide in half at the O-O, please.'
  reply: report(bond_dissociation_energy(molecule("hydrogen peroxide"), elements="O-O"))
- turns:
  - 'Request: How bent is SO2 once it has settled down?'
  reply: report(relax(molecule("SO2")))
- turns:
  - 'Request: How polar is fluoromethane? I need a number in debye.'
  reply: report(dipole(molecule("fluoromethane")))
- turns:
  - 'Request: What would it take to rip acetylene apart into separate carbon and hydrogen atoms? Electronic energy only.'
  reply: report(atomization_energy(molecule("acetylene")))
- turns:
  - 'Request: Does N2O4 fall apart to NO2 of its own accord at 350 K and 1 bar?'
  reply: report(reaction_gibbs_energy(["N2O4"], ["NO2"], temperature=350, pressure=1))
- turns:
  - 'Request: How far is the first empty level above the last filled one in naphthalene?'
  reply: report(gap(molecule("naphthalene")))
- turns:
  - 'Request: Even at absolute zero ammonia keeps vibrating. How much energy is tied up in that?'
  reply: report(zero_point_energy(molecule("ammonia")))
- turns:
  - 'Request: dHf ketene 298K kJ/mol'
  reply: report(formation_enthalpy(molecule("ketene"), temperature=298), unit="kJ/mol")
- turns:
  - 'Request: DCl stretch'
  reply: report(frequencies(set_isotope(molecule("HCl"), "D")))
- turns:
  - 'Request: ESP cube, imidazole'
  reply: report(potential_cube(molecule("imidazole")))
- turns:
  - 'Request: n-pentane confs, top 3'
  reply: report(conformer_ranking(molecule("n-pentane"), count=3))
- turns:
  - 'Request: NVE NH3 400 steps dt 0.25 fs'
  reply: report(molecular_dynamics(molecule("NH3"), steps=400, timestep=0.25, thermostat="none"))
- turns:
  - 'Request: rank by dipole: HCN, HF, H2CO, NH3'
  reply: report(ranked(dipole(molecule(["HCN", "HF", "H2CO", "NH3"]))))
- turns:
  - 'Request: S(CO2) 1000 K 5 bar'
  reply: report(entropy(molecule("CO2"), temperature=1000, pressure=5))
- turns:
  - 'Request: adiab. EA NO2 pbe0'
  reply: |-
    method(functional="PBE0")
    report(electron_affinity(molecule("NO2"), relax=True))
- turns:
  - |-
    Current study:
    report(frequencies(molecule("carbon monoxide")))
    Request: and if the carbon is 13C?
  reply: report(frequencies(set_isotope(molecule("carbon monoxide"), "13C")))
- turns:
  - |-
    Current study:
    report(
        reaction_gibbs_energy(
            [molecule("carbon monoxide"), molecule("water")],
            [molecule("carbon dioxide"), molecule("hydrogen")],
        ),
    )
    Request: Our reactor actually runs at 650 K, redo it there.
  reply: |-
    report(
        reaction_gibbs_energy(
            [molecule("carbon monoxide"), molecule("water")],
            [molecule("carbon dioxide"), molecule("hydrogen")],
            temperature=650,
        ),
    )
- turns:
  - |-
    Current study:
    report(ionisation_energy(molecule("furan")))
    Request: Sorry, I should have said: let the cation relax.
  reply: report(ionisation_energy(molecule("furan"), relax=True))
- turns:
  - 'Request: Could I have a cube of the HOMO of butadiene?'
  reply: report(orbital_cube(molecule("butadiene"), orbital="HOMO"))
- turns:
  - |-
    Current study:
    report(orbital_cube(molecule("butadiene"), orbital="HOMO"))
    Request: Lovely. The LUMO as well, please.
  reply: |-
    report(orbital_cube(molecule("butadiene"), orbital="HOMO"))
    report(orbital_cube(molecule("butadiene"), orbital="LUMO"))
- turns:
  - |-
    Current study:
    energies = energy(set_distance(molecule("nitrogen"), [1.0, 1.1, 1.2]))
    report(energies)
    report(equilibrium_distance(energies))
    Request: tack on 1.3 and 1.4
  reply: |-
    energies = energy(set_distance(molecule("nitrogen"), [1.0, 1.1, 1.2, 1.3, 1.4]))
    report(energies)
    report(equilibrium_distance(energies))
- turns:
  - |-
    Current study:
    method(functional="PBE")
    report(inversion_barrier(molecule("ammonia")))
    Request: I don't trust a GGA for this. Switch to B3LYP and give it in wavenumbers.
  reply: |-
    method(functional="B3LYP")
    report(inversion_barrier(molecule("ammonia")), unit="cm-1")
- turns:
  - |-
    Request: Inversion barrier of ammonia with PBE.
    Request: I don't trust a GGA for this. Switch to B3LYP and give it in wavenumbers.
    Request:  it
  reply: ask("What would you like to change in the B3LYP inversion barrier of ammonia?")
- turns:
  - 'Request: Run 100 fs of MD on formic acid at 400 K.'
  reply: report(molecular_dynamics(molecule("formic acid"), temperature=400, duration=100))
- turns:
  - |-
    Current study:
    report(
        molecular_dynamics(
            molecule("formic acid"), temperature=400.0, duration=100.0,
        ),
    )
    Request: Nothing happened. Go twice as long.
  reply: report(molecular_dynamics(molecule("formic acid"), temperature=400.0, duration=200.0))
- turns:
  - |-
    Current study:
    report(atomic_charges(molecule("aniline")))
    Request: What do they look like once the nitrogen is protonated?
  reply: report(atomic_charges(protonate(molecule("aniline"), element="N")))
- turns:
  - 'Request: Rank the conformers of ethylene glycol.'
  reply: report(conformer_ranking(molecule("ethylene glycol")))
- turns:
  - |-
    Current study:
    report(conformer_ranking(molecule("ethylene glycol")))
    Request: Does dispersion change the order? Try D3.
  reply: |-
    method(dispersion="d3")
    report(conformer_ranking(molecule("ethylene glycol")))
- turns:
  - 'Request: Bond dissociation enthalpy of the O-H bond in methanol'
  reply: report(bond_dissociation_enthalpy(molecule("methanol"), elements="O-H"))
- turns:
  - |-
    Current study:
    report(bond_dissociation_enthalpy(molecule("methanol"), elements="O-H"))
    Request: ok and the C-O one instead?
  reply: report(bond_dissociation_enthalpy(molecule("methanol"), elements="C-O"))
- turns:
  - |-
    Current study:
    method(solvent="none")
    report(entropy(molecule("propane")))
    Request: Give me its heat capacity too while you're at it.
  reply: |-
    method(solvent="none")
    report(entropy(molecule("propane")))
    report(heat_capacity(molecule("propane")))
- turns:
  - |-
    Current study:
    report(ir_spectrum(molecule("acetonitrile")))
    Request: Peaks are too fat, make the lines 10 cm-1 wide.
  reply: report(ir_spectrum(molecule("acetonitrile"), line_width=10))
- turns:
  - 'Request: What colour would azulene be? I''d like to see where it absorbs in the visible.'
  reply: ask("Visible absorption needs excited states, which are not available; would azulene's HOMO-LUMO gap help instead?")
- turns:
  - 'Request: Could you predict the 13C chemical shifts of ethyl acetate? I have a stray peak at 60 ppm.'
  reply: ask("BigDFT cannot compute NMR shifts; is there another property of ethyl acetate that would help?")
- turns:
  - 'Request: CCSD(T)/cc-pVTZ atomization energy of N2'
  reply: ask("BigDFT has neither CCSD(T) nor Gaussian basis sets; would a DFT atomization energy of N2 do?")
- turns:
  - 'Request: We run the reaction in DMSO, so I need the solvation energy of nitromethane in that.'
  reply: ask("DMSO is not available; would water, ethanol or mesitylene do?")
- turns:
  - 'Request: Raman intensities for CCl4 please, we''re calibrating the new laser.'
  reply: ask("Raman intensities are not available; would the vibrational frequencies of CCl4 do?")
- turns:
  - 'Request: Can you get me the barrier for that reaction we talked about on Tuesday?'
  reply: ask("What are the reactant and the product of that reaction?")
- turns:
  - 'Request: Optimise neutral water as a doublet.'
  reply: ask("Neutral water has an even number of electrons and cannot be a doublet; do you mean the singlet, the triplet or an ion?")
- turns:
  - 'Request: geometry of [Fe(H2O)6]2+'
  reply: ask("Could you give a structure file for [Fe(H2O)6]2+, and its spin state?")
- turns:
  - 'Request: I''d like the viscosity of liquid ethanol at room temperature from a short simulation.'
  reply: ask("A liquid's viscosity is beyond a short BigDFT simulation; would a property of a single ethanol molecule help instead?")
- turns:
  - 'Request: Dipole of acetone at B3LYP/6-31G*, so it matches the rest of our SI.'
  reply: ask("BigDFT uses wavelets, not 6-31G*; would B3LYP in its own basis do?")
- turns:
  - 'Request: Give me the adiabatic ionisation energy of ethylene, but keep all the atoms frozen at the neutral geometry for the cation.'
  reply: ask("An adiabatic value lets the cation relax; do you want that, or the vertical value with the atoms frozen?")
- turns:
  - 'Request: Scan the bond from 1.2 to 2.0 angstrom in steps of 0.1.'
  reply: ask("Which molecule, and which bond in it?")
- turns:
  - 'Request: How long does anthracene stay in S1 before it fluoresces?'
  reply: ask("Excited-state lifetimes are not available; would anthracene's HOMO-LUMO gap help instead?")
- turns:
  - 'Request: Run dynamics on methane at -50 K for 100 fs.'
  reply: ask("-50 K is below absolute zero; do you mean 50 K or -50 degrees Celsius?")
- turns:
  - 'Request: Reaction enthalpy for methane + O2 -> ammonia + water, thanks'
  reply: ask("That cannot be balanced, with carbon only on the left and nitrogen only on the right; did you mean CO2 instead of ammonia?")
- turns:
  - 'Request: How strong is the C-Cl bond in ethanol?'
  reply: ask("Ethanol has no C-Cl bond; do you mean chloroethane, or another bond in ethanol?")
- turns:
  - 'Request: Morning! Referee 2 is back and complains that we took the silicon cell from experiment. Fair enough, I suppose. Could you work out the equilibrium lattice constant with PBE, so I can put one sentence in the reply and be done with it?'
  reply: |-
    method(functional="PBE")
    report(lattice_constant(crystal("silicon")))
- turns:
  - 'Request: We''ve had the Kelvin probe running on our aluminium single crystal all week and the readings drift horribly, probably oxide. I''d like a clean reference number. Please take a five-layer Al(111) slab and calculate its work function.'
  reply: report(work_function(surface(crystal("Al"), miller=(1, 1, 1), layers=5)))
- turns:
  - 'Request: Dear colleague, I hope this finds you well. For the second chapter of my thesis, which concerns self-diffusion, I require the formation energy of a single vacancy in aluminium. A 2x2x2 supercell will be sufficient. Kindly give the value in eV. With many thanks in advance.'
  reply: report(vacancy_energy(supercell(crystal("aluminium"), size=(2, 2, 2))), unit="eV")
- turns:
  - 'Request: So Marta left before finishing the oxide project, and all I could rescue from her laptop is data/slab.xyz, one water sitting on MgO. Don''t move anything, I want her geometry exactly. What''s the binding energy of the water to the slab?'
  reply: report(binding_energy(structure("data/slab.xyz")))
- turns:
  - 'Request: Our TPD shows CO leaving magnesia at really low temperature, and my student doesn''t believe it can be bound so weakly. To settle the argument, would you compute the adsorption energy of CO on MgO(100), a 2x2 cell three layers thick, on top of Mg? kJ/mol please, that''s what we think in over here.'
  reply: report(adsorption_energy(surface(crystal("MgO"), miller=(1, 0, 0), size=(2, 2, 3)), "CO", site="Mg top"), unit="kJ/mol")
- turns:
  - 'Request: I am trying to understand this fragment business before we go anywhere near the protein. As a toy, I saved two waters in "my dimer.xyz". Could you tell me the purity of each molecule in there? No rush, I am teaching until four.'
  reply: report(fragment_purity(structure("my dimer.xyz"), by="molecule"))
- turns:
  - 'Request: I''m redoing the slides for the solid state course, and the figure I''ve been using since 2009 is a blurry scan. Can you produce the band structure of diamond for me? LDA is fine, the students will hear about the gap problem the week after anyway.'
  reply: |-
    method(functional="LDA")
    report(band_structure(crystal("diamond")))
- turns:
  - 'Request: We have a diamond anvil run booked next month with rock salt as the pressure medium, and I''d like to have our own theory number in hand. What bulk modulus do you get for crystalline NaCl? You can use 2 nodes, there is plenty left in the allocation.'
  reply: report(pick(equation_of_state(crystal("NaCl")), "bulk modulus"))
- turns:
  - 'Request: Hey, hope the conference was fun! We finally got the Stark cell working and want to try it on something easy. Would you optimise formaldehyde with B3LYP and then send me the dipole moment at that geometry? Coffee''s on me.'
  reply: |-
    method(functional="B3LYP")
    report(dipole(relax(molecule("formaldehyde"))))
- turns:
  - 'Request: I got burned last year by numbers that changed when somebody tightened the grid, so this time let''s be careful. For methane, step hgrid through 0.5, 0.45, 0.4, 0.35 and 0.3 and tell me where the total energy is converged to 1 mHa.'
  reply: report(converge(energy(molecule("methane"), hgrid=[0.5, 0.45, 0.4, 0.35, 0.3]), tolerance="1 mHa"))
- turns:
  - 'Request: Everyone in group meeting keeps repeating that LDA overbinds, but nobody could say by how much. Let''s actually have a look. Atomization energy of N2 with LDA, PBE and PBE0, side by side, in kcal/mol because the old tables are.'
  reply: |-
    method(functional=["LDA", "PBE", "PBE0"])
    report(atomization_energy(molecule("N2")), unit="kcal/mol")
- turns:
  - |-
    Request: Everyone in group meeting keeps repeating that LDA overbinds, but nobody could say by how much. Let's actually have a look. Atomization energy of N2 with LDA, PBE and PBE0, side by side, in kcal/mol because the old tables are.
    Request:  it
  reply: ask("What would you like to change in the comparison of N2's atomization energies?")
- turns:
  - 'Request: I''m a synthetic person so forgive me if this is naive. We are choosing between furan, thiophene and pyrrole as the linker in a dye, and my boss wants something to point at. Could I get the HOMO-LUMO gap for each of the three bare rings?'
  reply: report(gap(molecule(["furan", "thiophene", "pyrrole"])))
- turns:
  - 'Request: The textbook says hydrogen sulfide is bent at nearly a right angle, unlike water, and one of my first-years flatly refuses to accept it. Would you mind relaxing H2S and letting me know the bond angle that comes out?'
  reply: report(relax(molecule("H2S")))
- turns:
  - 'Request: For the force field refit I need a few reference points on stacking. Put two benzenes face to face at 3.4, 3.7, 4.0 and 4.5 angstrom and give me the binding energy at each. Use PBE with D3, since without it we''d just be looking at repulsion.'
  reply: |-
    method(functional="PBE", dispersion="d3")
    report(binding_energy(dimer(molecule("benzene"), distance=[3.4, 3.7, 4.0, 4.5])))
- turns:
  - 'Request: Sorry to bother you on a Friday. The photoelectron spectrum came back and there''s a band I think is just ammonia contamination. Can you calculate the vertical ionisation energy of NH3 in eV? I don''t need the adiabatic one.'
  reply: report(ionisation_energy(molecule("NH3")), unit="eV")
- turns:
  - 'Request: We just rebuilt the code on the new cluster and I don''t trust it one bit yet. As a sanity check, do the total energy of water with BLYP and a grid spacing of 0.35 bohr. One node and ten minutes should be more than enough.'
  reply: |-
    method(functional="BLYP", hgrid=0.35)
    report(energy(molecule("water")))
- turns:
  - 'Request: How hard is it to squeeze solid MgO uniformly?'
  reply: report(equation_of_state(crystal("MgO")))
- turns:
  - 'Request: What does it take to pull an electron out of the Al(100) face into vacuum?'
  reply: report(work_function(surface(crystal("Al"), miller=(1, 0, 0))))
- turns:
  - 'Request: I''d like the cost per unit area of exposing the (100) face of NaCl, in J/m^2.'
  reply: report(surface_energy(crystal("NaCl"), miller=(1, 0, 0)), unit="J/m^2")
- turns:
  - 'Request: How strongly does a water molecule stick to MgO(100)? Take 2x2 surface cells and 3 layers, and sit it on a Mg.'
  reply: report(adsorption_energy(surface(crystal("MgO"), miller=(1, 0, 0), size=(2, 2, 3)), "water", site="Mg top"))
- turns:
  - 'Request: What''s the energetic price of one missing atom in a 3x3x3 aluminium supercell?'
  reply: report(vacancy_energy(supercell(crystal("aluminium"), size=(3, 3, 3))))
- turns:
  - 'Request: How big does the cubic cell of germanium want to be?'
  reply: report(lattice_constant(crystal("germanium")))
- turns:
  - 'Request: In "my dimer.xyz", does either water end up with extra electrons at the expense of the other, and how many?'
  reply: report(fragment_charges(structure("my dimer.xyz")))
- turns:
  - 'Request: How far above the top of the valence band do the empty states begin in bulk GaAs?'
  reply: report(band_gap(crystal("GaAs")))
- turns:
  - 'Request: How much energy would I need to rip methane completely apart into free atoms?'
  reply: report(atomization_energy(molecule("methane")))
- turns:
  - 'Request: Where do the two nuclei in carbon monoxide settle, i.e. how far apart?'
  reply: report(relax(molecule("carbon monoxide")))
- turns:
  - 'Request: Give me the spacing between the last filled and the first empty level of butadiene.'
  reply: report(gap(molecule("butadiene")))
- turns:
  - 'Request: Same formula, ethanol and dimethyl ether. Which one lies lower once both are optimised, and by how much?'
  reply: report(ranked(energy(relax(molecule(["ethanol", "dimethyl ether"])))))
- turns:
  - 'Request: What does a chlorine atom gain by picking up one more electron?'
  reply: report(electron_affinity(molecule("Cl")))
- turns:
  - 'Request: Is SO3 flat or a pyramid? Let it find its own shape.'
  reply: report(relax(molecule("SO3")))
- turns:
  - 'Request: How easily does a static electric field distort the electron cloud of CO2?'
  reply: report(polarizability(molecule("CO2")))
- turns:
  - 'Request: MgO 2x2x2, O vacancy Ef, singlet'
  reply: report(vacancy_energy(supercell(crystal("MgO"), size=(2, 2, 2)), element="O", multiplicity=1))
- turns:
  - 'Request: Ge on Si site, 2x1x1 Si cell, substitution energy'
  reply: report(substitution_energy(supercell(crystal("Si"), size=(2, 1, 1)), "Ge"))
- turns:
  - 'Request: acetone homo + lumo pls'
  reply: |-
    report(homo(molecule("acetone")))
    report(lumo(molecule("acetone")))
- turns:
  - |-
    Current study:
    report(band_gap(crystal("diamond Si")))
    Request: Thanks. Put diamond next to it as well.
  reply: report(band_gap(crystal(["diamond Si", "diamond"])))
- turns:
  - |-
    Current study:
    report(work_function(surface(crystal("fcc Al"), miller=(1, 0, 0))))
    Request: oops, our crystal is actually cut along (110)
  reply: report(work_function(surface(crystal("fcc Al"), miller=(1, 1, 0))))
- turns:
  - 'Request: Adsorption energy of CO on a 2x2x3 MgO(100) slab, atop Mg.'
  reply: report(adsorption_energy(surface(crystal("MgO"), miller=(1, 0, 0), size=(2, 2, 3)), "CO", site="Mg top"))
- turns:
  - |-
    Request: Adsorption energy of CO on a 2x2x3 MgO(100) slab, atop Mg.
    Request: Now ammonia in place of the CO.
  reply: report(adsorption_energy(surface(crystal("MgO"), miller=(1, 0, 0), size=(2, 2, 3)), "ammonia", site="Mg top"))
- turns:
  - |-
    Current study:
    report(
        adsorption_energy(
            surface(crystal("rocksalt MgO"), miller=(1, 0, 0), size=(2, 2, 3)),
            site="O top", adsorbate="CO",
        ),
    )
    Request: Now ammonia in place of the CO.
  reply: |-
    report(
        adsorption_energy(
            surface(crystal("rocksalt MgO"), miller=(1, 0, 0), size=(2, 2, 3)),
            site="O top", adsorbate="ammonia",
        ),
    )
- turns:
  - |-
    Current study:
    report(vacancy_energy(supercell(crystal("fcc Al"), size=(2, 2, 2))))
    Request: What if the neighbours aren't allowed to relax?
  reply: report(vacancy_energy(supercell(crystal("fcc Al"), size=(2, 2, 2)), relax=False))
- turns:
  - |-
    Current study:
    report(binding_energy(structure("my dimer.xyz")))
    Request: Seems low. Redo it with Grimme D3.
  reply: |-
    method(dispersion="d3")
    report(binding_energy(structure("my dimer.xyz")))
- turns:
  - |-
    Current study:
    report(equation_of_state(crystal("rocksalt LiF")))
    Request: Once more on a 6x6x6 k mesh, if you would.
  reply: |-
    method(kpoints=(6, 6, 6))
    report(equation_of_state(crystal("rocksalt LiF")))
- turns:
  - |-
    Current study:
    report(dipole(structure("water.xyz")))
    Request: and write me a cube of its HOMO too
  reply: |-
    report(dipole(structure("water.xyz")))
    report(orbital_cube(structure("water.xyz"), orbital="HOMO"))
- turns:
  - |-
    Current study:
    report(surface_energy(crystal("fcc Al"), miller=(1, 1, 1), layers=4))
    Request: Too thin, I fear. Go to seven.
  reply: report(surface_energy(crystal("fcc Al"), miller=(1, 1, 1), layers=7))
- turns:
  - |-
    Current study:
    report(dipole(molecule("methanol")))
    Request: Optimise the structure first, though.
  reply: report(dipole(relax(molecule("methanol"))))
- turns:
  - |-
    Current study:
    report(atomization_energy(molecule("carbon dioxide")))
    Request: I need that in kcal/mol, sorry
  reply: report(atomization_energy(molecule("carbon dioxide")), unit="kcal/mol")
- turns:
  - |-
    Current study:
    method(functional="PBE")
    report(relax(molecule("hydrogen peroxide")))
    Request: Does LDA agree? Show both.
  reply: |-
    method(functional=["PBE", "LDA"])
    report(relax(molecule("hydrogen peroxide")))
- turns:
  - |-
    Current study:
    method(hgrid=[0.45, 0.4])
    report(energy(molecule("nitrogen")))
    Request: Still moving. Add 0.35 and 0.3.
  reply: |-
    method(hgrid=[0.45, 0.4, 0.35, 0.3])
    report(energy(molecule("nitrogen")))
- turns:
  - |-
    Current study:
    report(ionisation_energy(molecule("ethylene")))
    Request: Let the cation relax, I want the adiabatic number.
  reply: report(ionisation_energy(molecule("ethylene"), relax=True))
- turns:
  - |-
    Current study:
    method(functional="PBE0")
    report(dipole(molecule("formamide")))
    Request: same again but in implicit water
  reply: |-
    method(functional="PBE0", solvent="water")
    report(dipole(molecule("formamide")))
- turns:
  - |-
    Current study:
    report(binding_energy(dimer(molecule("ethylene"), distance=3.8)))
    Request: Pull them out to 4.4.
  reply: report(binding_energy(dimer(molecule("ethylene"), distance=4.4)))
- turns:
  - 'Request: PBE gaps are useless for us, so do bulk silicon with PBE0 please.'
  reply: |-
    method(functional="PBE0")
    report(band_gap(crystal("silicon")))
- turns:
  - 'Request: Phonon branches of MgO from Gamma to X, to go over our neutron data.'
  reply: ask("Phonon dispersions are not available; would another property of MgO, such as its bulk modulus, help?")
- turns:
  - 'Request: bcc iron lattice constant'
  reply: report(lattice_constant(crystal("iron", lattice="bcc")))
- turns:
  - 'Request: How strongly does CO adsorb on the surface?'
  reply: ask("Which material, and which face of it?")
- turns:
  - 'Request: Could you dope a silicon supercell and tell me what it costs in energy?'
  reply: ask("Which dopant element, and what size of supercell?")
- turns:
  - 'Request: G0W0 quasiparticle bands for GaAs when you have a sec'
  reply: ask("BigDFT cannot do G0W0; would the Kohn-Sham band structure of GaAs do?")
- turns:
  - 'Request: Optimise all the atoms in data/slab.xyz, but none of them may move.'
  reply: ask("Should the atoms be relaxed, or held still for a single-point energy?")
- turns:
  - 'Request: Binding energy of "my dimer.xyz" at the CCSD(T) level, as a benchmark.'
  reply: ask("BigDFT cannot do CCSD(T); would a DFT binding energy do?")
- turns:
  - 'Request: At what wavelength does acetone absorb in the UV?'
  reply: ask("UV absorption needs excited states, which are not available; would acetone's HOMO-LUMO gap help instead?")
- turns:
  - 'Request: Opt phenol B3LYP/6-31G*'
  reply: ask("BigDFT uses wavelets, not 6-31G*; shall I optimise phenol with B3LYP in its own basis?")
- turns:
  - 'Request: I need the carbon-13 shifts of toluene to assign a spectrum before lunch.'
  reply: ask("BigDFT cannot compute NMR shifts; is there another property of toluene that would help?")
- turns:
  - 'Request: Dipole of nitromethane in DMSO, as that''s what we run the reaction in.'
  reply: ask("DMSO is not available; would water, ethanol, mesitylene or vacuum do?")
- turns:
  - 'Request: Total energy of neutral methane as a doublet.'
  reply: ask("Neutral methane has an even number of electrons and cannot be a doublet; do you mean the singlet, the triplet or an ion?")
- turns:
  - 'Request: Can you compare the gap with LDA and with PBE for me?'
  reply: ask("The gap of which molecule or crystal?")
- turns:
  - 'Request: Would you get the geometry of [Fe(H2O)6]2+?'
  reply: ask("Could you give a structure file for [Fe(H2O)6]2+, and its spin state?")
- turns:
  - 'Request: What density does PBE predict for liquid methanol at room temperature?'
  reply: ask("A liquid's density needs constant-pressure dynamics, which is not available; would a property of a single methanol molecule help instead?")
- turns:
  - 'Request: So referee 2 is back, and this time he doubts our assignment of the band at 1746 in the matrix data. I''d like to shut this down quickly. Would you simulate the infrared spectrum of formaldehyde with B3LYP? No rush, the response is due in 3 weeks.'
  - |-
    method(functional="B3LYP")
    report(ir_spectrum(molecule("formaldehyde")))
  - |-
    The script leaves out “1746”, “3”. Use it, if it belongs.
    Reply with the whole script again.
  reply: |-
    method(functional="B3LYP")
    report(ir_spectrum(molecule("formaldehyde")))
- turns:
  - 'Request: The formulation people keep asking me about this and I keep dodging. They''ve moved off toluene, and now everything is done in ethanol. Can you work out the solvation energy of acetone in ethanol? Implicit is fine, they only want a ballpark.'
  - |-
    method(solvent="ethanol")
    report(solvation_energy(molecule("acetone")))
  - |-
    The script leaves out “toluene”. Use it, if it belongs.
    Reply with the whole script again.
  reply: |-
    method(solvent="ethanol")
    report(solvation_energy(molecule("acetone")))
- turns:
  - 'Request: I''m giving a talk on Friday and slide 12 is a wall of text. What would really help is a picture of the LUMO of pyridine. Just send me the cube file and I''ll render it myself in VMD, I''m fussy about colours.'
  - report(orbital_cube(molecule("pyridine"), orbital="LUMO"))
  - |-
    The script leaves out “colours”. Use it, if it belongs.
    Reply with the whole script again.
  reply: report(orbital_cube(molecule("pyridine"), orbital="LUMO"))
- turns:
  - 'Request: We''re fitting a little force field for amides, and the charges we inherited from a former postdoc don''t even sum to zero (don''t ask). Could you optimise formamide first and then give me the Mulliken charge on every atom? I''ll take it from there.'
  - report(atomic_charges(relax(molecule("formamide"))))
  - |-
    The script leaves out “force field”. Use it, if it belongs.
    Reply with the whole script again.
  reply: report(atomic_charges(relax(molecule("formamide"))))
- turns:
  - 'Request: For tomorrow''s lecture I want a real potential curve rather than the Morse cartoon I''ve drawn for 20 years. Take hydrogen fluoride, set the bond to 0.8, 0.9, 1.0, 1.1 and 1.2 angstrom, and give me the energy at each. I''ll do the plotting.'
  - report(energy(set_distance(molecule("hydrogen fluoride"), [0.8, 0.9, 1.0, 1.1, 1.2])))
  - |-
    The script leaves out “20”. Use it, if it belongs.
    Reply with the whole script again.
  reply: report(energy(set_distance(molecule("hydrogen fluoride"), [0.8, 0.9, 1.0, 1.1, 1.2])))
- turns:
  - 'Request: Our reactor model has a hole in its thermo database, and the vendor wants 900 euros for the update. All I need is the constant-pressure heat capacity of dimethyl ether gas at 400, 600 and 800 K. Can you do that? Two nodes for an hour should be plenty.'
  - report(heat_capacity(molecule("dimethyl ether"), temperature=[400, 600, 800]))
  - |-
    The script leaves out “900”. Use it, if it belongs.
    Reply with the whole script again.
  reply: report(heat_capacity(molecule("dimethyl ether"), temperature=[400, 600, 800]))
- turns:
  - 'Request: In the PTR mass spec we see acetonitrile beautifully but ethylene hardly at all, and I suspect it''s simply thermodynamics. To convince my boss, could you calculate the proton affinities of acetonitrile and of water, in kJ/mol? Ethylene I can look up.'
  - report(proton_affinity(molecule(["acetonitrile", "water"])), unit="kJ/mol")
  - |-
    The script leaves out “ethylene”, “Ethylene”. Use it, if it belongs.
    Reply with the whole script again.
  reply: report(proton_affinity(molecule(["acetonitrile", "water"])), unit="kJ/mol")
- turns:
  - 'Request: The textbook says hydrogen sulfide is bent at nearly a right angle, unlike water, and one of my first-years flatly refuses to accept it. Would you mind relaxing H2S and letting me know the bond angle that comes out?'
  - report(relax(molecule("H2S")))
  - |-
    The script leaves out “water”. Use it, if it belongs.
    Reply with the whole script again.
  reply: report(relax(molecule("H2S")))
- turns:
  - 'Request: For the force field refit I need a few reference points on stacking. Put two benzenes face to face at 3.4, 3.7, 4.0 and 4.5 angstrom and give me the binding energy at each. Use PBE with D3, since without it we''d just be looking at repulsion.'
  - |-
    method(functional="PBE", dispersion="d3")
    report(binding_energy(dimer(molecule("benzene"), distance=[3.4, 3.7, 4.0, 4.5])))
  - |-
    The script leaves out “force field”. Use it, if it belongs.
    Reply with the whole script again.
  reply: |-
    method(functional="PBE", dispersion="d3")
    report(binding_energy(dimer(molecule("benzene"), distance=[3.4, 3.7, 4.0, 4.5])))
- turns:
  - |-
    Current study:
    report(
        adsorption_energy(
            surface(crystal("rocksalt MgO"), miller=(1, 0, 0), size=(2, 2, 3)),
            site="Mg", adsorbate="CO",
        ),
    )
    Request: Now ammonia in place of the CO.
  reply: |-
    report(
        adsorption_energy(
            surface(crystal("rocksalt MgO"), miller=(1, 0, 0), size=(2, 2, 3)),
            site="Mg", adsorbate="ammonia",
        ),
    )
